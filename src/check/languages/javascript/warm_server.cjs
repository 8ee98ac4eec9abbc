// Runs a script again and again, in a context that no run has changed:
// warm_server.cjs SCRIPT ARGUMENT...
//
// The script gets small stand-ins for the parts of node that contest programs use. Anything else
// ends this server, and the run is made cold.
const { EventEmitter } = require("node:events");
const fs = require("node:fs");
const readline = require("node:readline");
const { format, inspect } = require("node:util");
const vm = require("node:vm");

const pipe = process.env.MYOSU_PIPE;
const [REQUESTS, REPLIES] = pipe ? Array(2).fill(fs.openSync(pipe, "r+")) : [3, 4];
const FILE_FUNCTIONS = [
  "readFileSync",
  "readSync",
  "writeSync",
  "writeFileSync",
  "appendFileSync",
  "existsSync",
];
const argv = [process.execPath, ...process.argv.slice(2)];
const source = fs.readFileSync(argv[1], "utf8").replace(/^#!/, "//");
const words = new Set(source.match(/[\w$]+/g));
const language = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
// With these, a script can change built-in objects that it does not name.
const BACK_DOORS =
  /\b(prototype|__proto__|[gs]etPrototypeOf|globalThis|eval|Function|Reflect|RegExp|freeze|seal|preventExtensions|__define\w+)\b|[."'`]constructor\b/;

function giveUp() {
  process.reallyExit(1);
}

/** `members`, where the use of any other name gives up. */
function only(members) {
  return new Proxy(members, {
    get: (target, key) => (key in target ? target[key] : giveUp()),
  });
}

function compile() {
  const missing = (name) => words.has(name) && !language.has(name) && name !== "process";
  if (words.has("import") || Object.getOwnPropertyNames(globalThis).some(missing)) giveUp();
  // A context's globals are slow to reach, so those that the script names become variables.
  const fixed = ["undefined", "NaN", "Infinity", "eval", "console"];
  const used = [...language].filter((name) => words.has(name) && !fixed.includes(name)).join();
  const wrapper = `((${used}) => function (exports, require, module, __filename, __dirname) {`;
  return new vm.Script(`${wrapper}${source}\n})(${used})`, { filename: argv[1] });
}

/** A new context costs far more than a small run, so one serves until a run changes it. */
class Realm {
  static reusable = !BACK_DOORS.test(source);

  globals = vm.createContext({ process: null, console: null });

  constructor() {
    if (!Realm.reusable) return;
    // A dictionary reaches the first two through the keys "constructor" and "__proto__".
    const named = [...language].filter((name) => words.has(name) && name !== "console");
    const builtIns = vm.runInContext(`[Object, Object.prototype, ${named}]`, this.globals);
    this.watched = builtIns.filter((value) => Object(value) === value);
    this.before = this.state();
  }

  state() {
    const all = Reflect.ownKeys(this.globals);
    for (const object of this.watched) {
      for (const key of Reflect.ownKeys(object)) {
        const { value, get } = Reflect.getOwnPropertyDescriptor(object, key);
        all.push(key, get ?? value);
      }
    }
    return all;
  }

  untouched() {
    if (!Realm.reusable) return false;
    const now = this.state();
    // A script that has changed one realm will change the next.
    Realm.reusable =
      now.length === this.before.length && now.every((one, i) => Object.is(one, this.before[i]));
    return Realm.reusable;
  }
}

class Run {
  status = 0;
  over = false;
  paused = false;
  encoding = null;
  input = new EventEmitter();
  exitListeners = [];

  write(descriptor, data) {
    if (!this.over) fs.writeFileSync(descriptor, data);
    return true;
  }

  /** Ends the run, with the error that nothing caught. */
  fail(error) {
    if (this.over) return;
    this.write(2, `${inspect(error)}\n`);
    this.status = 1;
    this.over = true;
  }

  attempt(action) {
    try {
      if (!this.over) action();
    } catch (error) {
      this.fail(error);
    }
  }

  exit(code) {
    this.status = code ?? this.process.exitCode ?? 0;
    for (const listener of this.exitListeners.splice(0)) listener(this.status);
    this.over = true;
  }

  makeStdin() {
    const chained =
      (action) =>
      (...all) => (action(...all), stdin);
    const listen = (how) =>
      chained((event, listener) =>
        ["data", "end"].includes(event) ? this.input[how](event, listener) : giveUp(),
      );
    const stdin = only({
      fd: 0,
      on: listen("on"),
      once: listen("once"),
      resume: chained(() => {}),
      setEncoding: chained((encoding) => (this.encoding = encoding)),
    });
    this.input.pause = () => (this.paused = true);
    this.input.resume = () => (this.paused = false);
    return stdin;
  }

  makeProcess() {
    const output = (fd) =>
      only({ fd, write: (data, more) => (more ? giveUp() : this.write(fd, data)) });
    return only({
      argv: [...argv],
      env: { ...environment },
      platform: process.platform,
      exitCode: undefined,
      stdin: this.makeStdin(),
      stdout: output(1),
      stderr: output(2),
      on: (event, listener) => (event === "exit" ? this.exitListeners.push(listener) : giveUp()),
      exit: (code) => {
        if (!this.over) this.exit(code);
        throw new Error("exit");
      },
    });
  }

  makeRequire() {
    const muted = (name) => [name, (...all) => (this.over ? undefined : fs[name](...all))];
    const createInterface = (options) => {
      if (options.input !== this.process.stdin || options.terminal) giveUp();
      const output = options.output && { write: (data) => this.write(1, data) };
      return readline.createInterface({ input: this.input, output, terminal: false });
    };
    const modules = {
      fs: only(Object.fromEntries(FILE_FUNCTIONS.map(muted))),
      readline: only({ createInterface }),
    };
    return (name) => modules[name.replace(/^node:/, "")] ?? giveUp();
  }

  async start(script, realm) {
    const printer =
      (fd) =>
      (...all) =>
        void this.write(fd, `${format(...all)}\n`);
    this.process = this.makeProcess();
    const console = only({
      log: printer(1),
      info: printer(1),
      error: printer(2),
      warn: printer(2),
    });
    const context = Object.assign(realm.globals, { process: this.process, console });
    const module = { exports: {} };
    const require = Object.assign(this.makeRequire(), { main: module });
    const feed = () => {
      const data = fs.readFileSync(0, this.encoding);
      if (data.length > 0) this.input.emit("data", data);
    };
    const end = () => this.input.emit("end");

    this.attempt(() =>
      script
        .runInContext(context)
        .call(module.exports, module.exports, require, module, argv[1], "."),
    );
    for (const step of [feed, end]) {
      await new Promise(setImmediate);
      if (this.paused || this.input.eventNames().length === 0) break;
      this.attempt(step);
    }
    await new Promise(setImmediate);
    this.attempt(() => this.exit());
  }
}

const environment = { ...process.env };

async function serve() {
  const script = compile();
  const buffer = Buffer.alloc(256);
  let run;
  let realm;
  process.on("unhandledRejection", (error) => run.fail(error));
  process.on("uncaughtException", (error) => run.fail(error));
  fs.writeSync(REPLIES, "ready\n");
  for (let size; (size = fs.readSync(REQUESTS, buffer)) > 0;) {
    const last = buffer.toString("utf8", 0, size).match(/\S+/g) ?? [];
    argv.splice(argv.length - last.length, last.length, ...last);
    const before = process.resourceUsage().maxRSS;
    run = new Run();
    if (!realm?.untouched()) realm = new Realm();
    await run.start(script, realm);
    fs.writeSync(REPLIES, `${run.status & 0xff} ${process.resourceUsage().maxRSS - before}\n`);
  }
}

serve().catch(giveUp);
