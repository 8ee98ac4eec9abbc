let state = Number(process.argv[2]);
const draw = () => ((state = (state * 48271) % 2147483647) % 1000000) + 1;
console.log(Array.from({ length: 8 }, draw).join(" "));
