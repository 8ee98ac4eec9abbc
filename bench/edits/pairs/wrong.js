const [n, k, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
a.sort((x, y) => x - y);
let answer = 0;
let low = 0;
let high = n - 1;
while (low < high) {
  const fits = a[low] + a[high] < k; // fix: < to <=
  if (fits) answer += high - low++;
  else high--;
}
console.log(answer);
