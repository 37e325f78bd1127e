import { setDefaultTimeout } from "bun:test";

// Many tests drive a real browser, on machines that may be busy.
setDefaultTimeout(60_000);
