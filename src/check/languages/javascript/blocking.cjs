// Node queues what a full pipe does not take at once, and process.exit() would lose that.
for (const name of ["stdout", "stderr"]) {
  const { get } = Object.getOwnPropertyDescriptor(process, name);
  Object.defineProperty(process, name, {
    configurable: true,
    get() {
      const value = get.call(process);
      value._handle?.setBlocking?.(true);
      Object.defineProperty(process, name, { value });
      return value;
    },
  });
}
