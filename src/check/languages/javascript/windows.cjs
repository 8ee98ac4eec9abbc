// What a program may count on at a judge, and Windows lacks.
const fs = require("fs");

const streams = { "/dev/stdin": 0, "/dev/stdout": 1 };
for (const name of ["readFileSync", "readFile", "writeFileSync"]) {
  const plain = fs[name];
  fs[name] = (file, ...rest) => plain(Object.hasOwn(streams, file) ? streams[file] : file, ...rest);
}
const { createReadStream } = fs;
fs.createReadStream = (file, ...rest) =>
  streams[file] === 0 ? process.stdin : createReadStream(file, ...rest);
Object.defineProperty(require("os"), "EOL", { value: "\n" });
Object.defineProperty(process, "platform", { value: "linux" });
