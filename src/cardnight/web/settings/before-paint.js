// A classic script, so that it runs before the first paint. `settings.js` takes over from it.
try {
  const saved = JSON.parse(localStorage.getItem("cardnight.settings") ?? "{}");
  for (const name of ["theme", "deck", "hand", "motion"]) {
    if (saved[name]) document.documentElement.dataset[name] = saved[name];
  }
} catch {
  // With no storage there is nothing to restore.
}
