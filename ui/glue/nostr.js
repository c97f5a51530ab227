// The bridge from ui/browser/relays.py to nostr-tools, which the build puts above these lines.
// Only text crosses it: a parcel is a signed event as JSON, and keys are in hex.

const { finalizeEvent, getPublicKey, nip44, utils, verifyEvent } = NostrTools;
const KIND = 7707; // a regular kind, which relays store and never replace
const TAG = "y";
const NEWEST = 500;
const LAST_FEW = 4;

const authorOf = (pubkey) => pubkey.slice(0, 16);
const author = (signingKey) => authorOf(getPublicKey(utils.hexToBytes(signingKey)));
const parcelOf = ({ id, pubkey, created_at, kind, tags, content, sig }) =>
  JSON.stringify({ id, pubkey, created_at, kind, tags, content, sig });

function seal(tableKey, signingKey) {
  const [key, secret] = [tableKey, signingKey].map(utils.hexToBytes);
  const signer = author(signingKey);
  return {
    wrap(text, topic) {
      // With the author inside, a relay can't sign someone's content as its own.
      const content = nip44.encrypt(signer + text, key);
      const created_at = Math.floor(Date.now() / 1000);
      return parcelOf(finalizeEvent({ kind: KIND, created_at, tags: [[TAG, topic]], content }, secret));
    },
    unwrap(parcel) {
      try {
        const { pubkey, content } = JSON.parse(parcel);
        const plain = nip44.decrypt(content, key);
        return authorOf(plain) === authorOf(pubkey) ? plain : "";
      } catch {
        return "";
      }
    },
    isSigned: (parcel) => verifyEvent(JSON.parse(parcel)),
  };
}

/** NIP-01 over one socket. nostr-tools' own client keeps its own time, and hides a relay's reasons. */
function connect(address, listener) {
  let [isOpen, requests] = [true, 0];
  let socket, awaited, listening, unsent;
  const tell = (...news) => isOpen && listener(...news);
  const write = (...message) =>
    socket?.readyState === WebSocket.OPEN ? socket.send(JSON.stringify(message)) : (unsent = message);
  const filter = (topics, limit) => ({ kinds: [KIND], [`#${TAG}`]: topics, limit });
  const request = (name, ...filters) => write("REQ", (awaited = name + requests++), ...filters);
  const answer = (...news) => ((awaited = null), tell(...news));

  function read(data) {
    try {
      const [kind, id, body, words] = JSON.parse(data);
      const topic = kind === "EVENT" && String(body.tags.find(([name]) => name === TAG)[1]);
      return { kind, id, body, words, topic };
    } catch {
      return {};
    }
  }

  function onMessage({ data }) {
    const { kind, id, body, words, topic } = read(data);
    if (kind === "EVENT") return tell("parcel", parcelOf(body), topic);
    if (kind === "CLOSED" && id && id === listening) return tell("lost");
    if (!id || id !== awaited) return;
    if (kind === "OK") answer(body === true ? "done" : "refused", String(words));
    if (kind === "CLOSED") answer("refused", String(body));
    if (kind === "EOSE") {
      const ended = id.startsWith("live") ? listening : id;
      if (id.startsWith("live")) listening = id;
      if (ended) write("CLOSE", ended);
      answer("done");
    }
  }

  try {
    socket = Object.assign(new WebSocket(address), {
      onopen: () => unsent && write(...unsent),
      onmessage: onMessage,
      onclose: () => tell("lost"),
    });
  } catch {
    queueMicrotask(() => tell("lost")); // the page's security policy forbids it
  }

  return {
    listen: (topics) => request("live", filter(topics.split(" "), LAST_FEW)),
    fetch: (topics) => request("stored", ...topics.split(" ").map((one) => filter([one], NEWEST))),
    send(parcel) {
      const event = JSON.parse(parcel);
      awaited = event.id;
      write("EVENT", event);
    },
    close() {
      isOpen = false;
      socket?.close();
    },
  };
}

let wakeLock;

/** A browser drops the lock when the tab is hidden, and may refuse it. */
function stayAwake(isWanted) {
  if (isWanted) wakeLock ??= navigator.wakeLock?.request("screen").catch(() => {});
  else wakeLock = void wakeLock?.then((lock) => lock?.release());
}

globalThis.settecoloriNostr = { author, seal, connect, stayAwake };
