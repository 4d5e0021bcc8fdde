// One table's messages as this browser knows them.

import { call, get } from "../lib/api.js";
import { createOnce } from "../lib/create.js";
import { everyResult, nextPage } from "../lib/pages.js";
import { poll } from "../lib/poll.js";
import { persist } from "../lib/retry.js";
import { me } from "../lib/session.js";
import { coalesced, listenTo } from "../lib/stream.js";

const EVENTS = ["message", "chat_changed", "chat_seen", "moderation"]; // A moderator may have silenced us.
const MUTED_SECONDS = 5;

export const isMine = ({ username }) => username === me?.username;

export class Talk {
  /** The oldest first. They are not read before someone looks. */
  messages;
  /** As `GET …/chat` gives it. */
  state = { unread: 0, seen: 0, muted: false };
  /** Why the last read failed. */
  problem;
  onchange = () => {};
  /** Someone else has written. */
  onmessage = () => {};
  #isWanted = false;
  #isReading = false;
  #oldestPage;
  /** The id up to which no message is missing. One's own come even while muted. */
  #readUpTo = 0;
  /** Those that came while the list was being read, which may lack them. */
  #meanwhile = [];
  #sending = Promise.resolve();
  #checkMuted;

  constructor({ id, path, signal }) {
    Object.assign(this, { id, path, signal });
    listenTo(EVENTS, (event) => this.#hear(event), signal);
    this.#checkMuted = poll(
      () => this.#readLater(),
      () => this.#isReading && this.state.muted && MUTED_SECONDS,
      signal,
    );
    this.refresh();
  }

  #hear({ kind, game, ...facts }) {
    if (game && game !== this.id) return;
    if (kind === "message") {
      this.#add(facts);
      if (isMine(facts)) return;
      this.onmessage(facts);
      if (!this.#isReading || !this.messages) this.#count();
    } else if (kind === "chat_seen" && facts.muted === this.state.muted)
      this.#setState({ ...this.state, ...facts });
    else this.refresh();
  }

  /** Says whether the latest messages are before someone's eyes, which marks them as read. */
  setReading(isReading) {
    if (isReading === this.#isReading) return;
    this.#isReading = isReading;
    if (!isReading) return;
    if (!this.#isWanted || this.problem) this.load();
    else if (this.state.muted) this.#checkMuted();
    else this.#markSeen();
  }

  /** Reads the messages, and from then on keeps them up to date. */
  load() {
    this.#isWanted = true;
    this.refresh();
  }

  refresh = coalesced(async () => {
    await this.#count();
    if (!this.#isWanted) return;
    this.#meanwhile = [];
    await this.#attempt(async () => {
      this.#oldestPage = await get(`${this.path}/messages?newest_first=true`);
      this.messages = [];
      this.#readUpTo = this.#oldestPage.results[0]?.id ?? 0;
      this.#merge([...this.#oldestPage.results, ...this.#meanwhile]);
    });
    this.#checkMuted();
  });

  /** A muted table sends no events, so it is asked while someone looks at it. */
  async #readLater() {
    if (!this.messages || !this.#isReading || !this.state.muted) return;
    for await (const message of everyResult(`${this.path}/messages?after=${this.#readUpTo}`)) {
      this.#readUpTo = message.id;
      this.#add(message);
    }
  }

  get hasEarlier() {
    return !!this.#oldestPage?.next;
  }

  async loadEarlier() {
    const after = this.#oldestPage;
    const page = await nextPage(after);
    if (after !== this.#oldestPage) return; // The list was read afresh.
    this.#oldestPage = page;
    this.#merge(page.results);
  }

  /** One at a time, so that they keep their order. */
  send(text) {
    const sent = this.#sending.then(async () => {
      this.#add(await createOnce(`${this.path}/messages`, { text }));
    });
    this.#sending = sent.catch(() => {});
    return sent;
  }

  async setMuted(muted) {
    this.#setState(await call(muted ? "PUT" : "DELETE", `${this.path}/chat/mute`));
    await (muted ? this.#checkMuted() : this.refresh());
  }

  #count = coalesced(() => this.#attempt(async () => this.#setState(await get(`${this.path}/chat`))));

  #markSeen = coalesced(async () => {
    const last = this.messages?.findLast((message) => !isMine(message));
    if (!this.#isReading || !(last?.id > this.state.seen)) return;
    await this.#attempt(async () =>
      this.#setState(await call("PUT", `${this.path}/chat/seen`, { message: last.id })),
    );
  });

  #add(message) {
    this.#meanwhile.push(message);
    if (this.messages) this.#merge([message]);
  }

  #merge(more) {
    const byId = new Map([...this.messages, ...more].map((message) => [message.id, message]));
    this.messages = [...byId.values()].sort((one, other) => one.id - other.id);
    this.onchange();
    this.#markSeen();
  }

  #setState(state) {
    if (state.seen < this.state.seen) return; // It was overtaken by a later reply.
    this.state = state;
    this.onchange();
  }

  /** In the background, until the server answers. */
  async #attempt(request) {
    const note = (problem) => {
      this.problem = problem;
      this.onchange();
    };
    const noted = () =>
      request().catch((problem) => {
        if (problem.status !== undefined) note(problem);
        throw problem;
      });
    try {
      await persist(noted, { signal: this.signal });
      note(undefined);
    } catch (problem) {
      if (problem.status === undefined) throw problem;
    }
  }
}
