// Talking to `semscan serve`. Addresses are relative, so each carries the token.

/** Throws an Error that is fit to show. `body` is a file, or data to send as JSON. */
async function ask(method, address, body) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const answer = await fetch(address, { method, body: sent }).catch(() => {
    throw new Error("semscan does not answer. If it has stopped, run semscan serve again; your decisions are saved.");
  });
  if (!answer.ok) throw new Error(await answer.text());
  return answer;
}

/** The server's messages are written to follow "error:". One that starts with a name is left alone. */
const sentence = (message) => message.replace(/^(?!semscan)[a-z](?=[a-z]* )/, (first) => first.toUpperCase()).replace(/\.?$/, ".");
