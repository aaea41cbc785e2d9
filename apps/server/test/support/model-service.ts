import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Scripted {
  status?: number;
  headers?: Record<string, string>;
  body: unknown;
}

/** A service on loopback. It never answers a request for which `answer` returns nothing. */
export async function startService(answer: (request, count: number) => Scripted | undefined | Promise<Scripted>) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const request = {
      path: incoming.url,
      headers: incoming.headers,
      body: JSON.parse(await text(incoming)),
      at: Date.now(),
      closed: once(response, "close"),
    };
    const reply = await answer(request, requests.push(request));
    if (reply)
      response
        .writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers })
        .end(JSON.stringify(reply.body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

export function completion(content: string | null, finish = "stop", more = {}): Scripted {
  return {
    body: {
      choices: [{ finish_reason: finish, message: { role: "assistant", content, ...more } }],
      usage: { prompt_tokens: 900, completion_tokens: 5 },
    },
  };
}
