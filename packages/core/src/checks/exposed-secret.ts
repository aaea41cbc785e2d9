import { secretsOf } from "../audit/findings.ts";
import { isRealSecret, secretValue } from "../security/real-secrets.ts";
import { citeLines, type Draft, defineCheck } from "./check.ts";

/** A person may have chosen these, so even a hash of one could be guessed. */
const GUESSABLE = ["password", "bearer-token"];
/** Their shape does not prove that they are secret. */
const DOUBTFUL = [...GUESSABLE, "jwt", "google-key"];

export const exposedSecret = defineCheck({
  id: "exposed-secret",
  kind: "security",
  finds: "A key, token or password that looks real, in the pile or in a script of a skill or hook.",
  why: "It goes to the model's provider with the file, and to everyone who can read the repository.",
  example: {
    flagged: {
      "CLAUDE.md": `Reports come from postgres://reports:${"tangerine"}-${"umbrella"}@db.shop.internal/shop.`,
    },
    clean: { "CLAUDE.md": "Reports come from postgres://postgres:postgres@localhost/shop." },
  },
  run: ({ rawFiles }) =>
    rawFiles.flatMap((file) =>
      secretsOf(file)
        .filter((secret) => isRealSecret(file, secret))
        .map((secret): Draft => {
          const { type } = secret;
          const value = secretValue(file, secret);
          const identity = GUESSABLE.includes(type) ? file.path : value;
          return {
            subject: [type, identity],
            severity: DOUBTFUL.includes(type) || value.includes("_test_") ? "yellow" : "red",
            message: `${file.path} holds what looks like a real secret (${type})`,
            action: "Revoke it, and name an environment variable in its place",
            cites: [citeLines(file, secret, identity)],
          };
        }),
    ),
});
