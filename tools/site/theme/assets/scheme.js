// Follows the system's light or dark scheme. The theme's own switch keeps the first that it sees.
/* global document, matchMedia */
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    document.body.dataset.mdColorScheme = dark.matches ? "slate" : "default";
  };
  dark.addEventListener("change", follow);
  follow();
}
