const PYTHON = `abc argparse ast asyncio base64 bisect calendar collections concurrent configparser contextlib copy csv ctypes
  curses dataclasses datetime decimal difflib email enum fnmatch fractions functools getpass gzip hashlib heapq hmac html
  http importlib inspect io ipaddress itertools json logging math mimetypes multiprocessing os pathlib pickle platform queue
  random re sched secrets shlex shutil signal smtplib socket sqlite3 ssl statistics string struct subprocess sys tarfile
  tempfile textwrap threading time tkinter tomllib traceback typing unicodedata unittest urllib venv wave webbrowser xml
  zipfile zlib zoneinfo`;
const NODE = "assert child_process cluster crypto events fs https net path readline stream url util worker_threads";

const INSTALLERS = "npm pip cargo";

const APPLE = "SwiftUI SwiftData SwiftTesting CoreData CloudKit StoreKit WidgetKit";

/** Modules and installers that come with a language, and are listed beside the packages that are installed. */
export const BUILT_IN: ReadonlySet<string> = new Set(`${PYTHON} ${NODE} ${APPLE} ${INSTALLERS}`.split(/\s+/));
