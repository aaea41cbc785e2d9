const ABBREVIATIONS = new Map(
  Object.entries({
    svc: "service",
    srv: "server",
    mgr: "manager",
    ctrl: "controller",
    ctl: "controller",
    cfg: "config",
    conf: "config",
    configuration: "config",
    db: "database",
    repo: "repository",
    msg: "message",
    gw: "gateway",
    proc: "processor",
    notif: "notification",
    mgmt: "management",
    authentication: "auth",
    wkr: "worker",
  }),
);

/** These are words in their own right, so `OrderDB` and `OrderDatabase` may well be two classes. */
const WORDS = new Set(["db", "repo", "configuration", "authentication"]);

/** "mail" and "worker" from `MailWorker`, `mail_worker` or `Mail Worker`. */
export function partsOf(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3 $2$4")
    .toLowerCase()
    .split(/[\s_:-]+/)
    .filter(Boolean);
}

/** The same for spellings that differ only in letter case and separators. */
export function plainKey(name: string): string {
  return name.toLowerCase().replace(/[\s_:-]+/g, "");
}

/** It has a part such as the Svc of `AuthSvc`. */
export function isClipped(name: string): boolean {
  return partsOf(name).some((part) => ABBREVIATIONS.has(part) && !WORDS.has(part));
}

/** The same for `AuthSvc` and `auth-service` too. A single word is never taken for an abbreviation. */
export function nameKey(name: string): string {
  const parts = partsOf(name);
  return parts.map((part) => (parts.length > 1 && ABBREVIATIONS.get(part)) || part).join("");
}
