// A client for `canonfact serve`, for Node 18 or later. Spans count UTF-16 units, so `text.slice(...span)` is right.
export function canonfact(url = "http://127.0.0.1:8000", token = undefined) {
  async function post(path, { now, ...body }) {
    // As JSON a Date is in UTC, where "tomorrow" may be another day than it is here.
    if (now instanceof Date) now = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
    const reply = await fetch(url.replace(/\/$/, "") + path, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify({ ...body, now, offsets: "utf-16" }),
    });
    if (reply.ok) return reply.json();
    const { error = reply.statusText } = await reply.json().catch(() => ({}));
    throw Object.assign(new Error(error), { status: reply.status });
  }
  return {
    normalize: (text, options) => post("/v1/normalize", { ...options, text }),
    normalizeMany: async (texts, options) => (await post("/v1/normalize/batch", { ...options, texts })).results,
  };
}
