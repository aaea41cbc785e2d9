import * as z from "zod";

// Part of the user's configuration alone. A project must never name an address or a key.

const TIME = "(?:[01]\\d|2[0-3]):[0-5]\\d";

function moment(day: string, example: string): z.ZodString {
  return z.string().regex(new RegExp(`^${day}${TIME}$`), `Write it like "${example}"`);
}

function tier(day: string, example: string): z.ZodOptional<z.ZodType<string | false>> {
  return z
    .union([moment(day, example), z.literal(false)], `Write it like "${example}", or false`)
    .optional()
    .describe(`By default "${example}". False switches it off.`);
}

const address = z.url({ protocol: /^https?$/ }).optional();
const variable = z
  .string()
  .regex(/^[A-Z_][A-Z0-9_]*$/, "Give the name of an environment variable, not the secret")
  .optional();

const schedule = z.strictObject({
  daily: tier("", "03:00"),
  weekly: tier("(?:Sun|Mon|Tue|Wed|Thu|Fri|Sat) ", "Sat 21:00"),
  monthly: tier("(?:[1-9]|1\\d|2[0-8]) ", "1 22:00"),
  digest: z.array(moment("", "08:00")).optional().describe("By default 08:00 and 18:00."),
});

const digest = z.strictObject({
  telegram: z
    .strictObject({
      chatId: z.int().describe("The chat that gets the digest, and the only one whose buttons count."),
      tokenVariable: variable.describe("Holds the bot's token. By default TELEGRAM_BOT_TOKEN."),
      url: address.describe("A Bot API server of your own."),
    })
    .optional(),
  webhook: z
    .strictObject({ urlVariable: variable.describe("Holds the webhook's address. By default SLACK_WEBHOOK_URL.") })
    .optional(),
  ntfy: z
    .strictObject({
      topic: z.string().regex(/^[\w-]{1,64}$/),
      url: address.describe("By default https://ntfy.sh."),
      tokenVariable: variable.describe("Holds an access token, if the topic needs one."),
    })
    .optional(),
});

export const automationSettings = {
  schedule: schedule.optional().describe("When the tiers and the digest run, in local time."),
  digest: digest.optional().describe("Where the digest goes. docs/automation.md describes it."),
};

export type ScheduleSettings = z.infer<typeof schedule>;
export type DigestSettings = z.infer<typeof digest>;
