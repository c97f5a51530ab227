// The bridge from ui/browser/relays.py to nostr-tools, which the build puts above these lines.
// Only text crosses it: a parcel is a signed event as JSON, and keys are in hex.

const { Relay, finalizeEvent, getPublicKey, nip44, utils, verifyEvent } = NostrTools;
const KIND = 7707; // a regular kind, which relays store and never replace
const TAG = "y";
const NEWEST = 500;
const NEVER = 2 ** 31 - 1; // Python keeps the time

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

function connect(address, topics, listener) {
  let isOpen = true;
  let relay, subscription;
  // Later, since nostr-tools would swallow whatever the listener throws.
  const tell = (...news) => queueMicrotask(() => isOpen && listener(...news));
  const lost = () => tell("lost");

  async function start() {
    relay = new Relay(address, { enablePing: true, verifyEvent: () => true }); // see isSigned
    relay.publishTimeout = NEVER;
    relay.onclose = lost;
    await relay.connect();
    const filters = topics.split(" ").map((topic) => ({ kinds: [KIND], [`#${TAG}`]: [topic], limit: NEWEST }));
    subscription = relay.subscribe(filters, {
      eoseTimeout: NEVER,
      onevent: (event) => tell("parcel", parcelOf(event)),
      oneose: () => tell("caught up"),
      onclose: lost,
    });
  }
  start().catch(lost);

  return {
    send(parcel) {
      const refused = (error) => tell(/^duplicate:/.test(error.message) ? "taken" : "refused");
      relay.publish(JSON.parse(parcel)).then(() => tell("taken"), refused);
    },
    close() {
      isOpen = false;
      if (subscription) subscription.closed = true; // or it would write to the closed socket
      subscription?.receivedEose(); // stops its timer
      relay?.close();
    },
  };
}

globalThis.settecoloriNostr = { author, seal, connect };
