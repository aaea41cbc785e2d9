// Loaded into the server with --import. It sets the clock back, so that the past 26 weeks of a clone that has stood
// still are 26 weeks of work.
const shift = Number(process.env.BENCH_CLOCK_SHIFT_MS);
const now = () => RealDate.now() + shift;
const RealDate = Date;

globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, subclass) => Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
  get: (target, name) => (name === "now" ? now : Reflect.get(target, name)),
});
