// A classic script in old syntax, since it is for browsers that cannot read the rest.
(() => {
  // Each engine's last arrivals among what the client needs. `browserslist` has the versions.
  const able =
    ["selector(&)", "selector(:has(a))"].every((feature) => CSS.supports(feature)) &&
    "toSorted" in Array.prototype &&
    "Segmenter" in Intl &&
    "timeout" in AbortSignal;
  if (able) return;

  let wanted = Array.from(navigator.languages);
  try {
    wanted = [localStorage.getItem("cardnight.language") || ""].concat(wanted);
  } catch (_refusal) {
    // With no storage, no language was chosen.
  }
  const offered = Array.from(document.querySelectorAll("template"));
  const words =
    wanted
      .map((tag) => offered.find(({ lang }) => `${tag}-`.indexOf(`${lang}-`) === 0))
      .find(Boolean) || offered[0];

  const notice = document.body.appendChild(document.createElement("main"));
  notice.id = "too-old";
  notice.className = "notice";
  notice.appendChild(document.createElement("h1")).textContent = words.getAttribute("data-too-old");
  notice.appendChild(document.createElement("p")).textContent = words.getAttribute("data-needs");
  document.documentElement.lang = words.lang;
})();
