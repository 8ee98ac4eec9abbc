let total = 0;
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => line.split(" ").forEach((word) => (total += Number(word))))
  .on("close", () => console.log(total));
