// The part of the address after its #: a slip's name and key, the desk's ticket, or what to open in
// the workshop. A browser sends it to no server, and here it is taken out of the address at once.

export const fragment = new URLSearchParams(location.hash.slice(1));

if (location.pathname === "/slip") history.replaceState(null, "", "/");
else if (fragment.has("ticket") || fragment.has("project"))
  history.replaceState(null, "", location.pathname);
