// Conveniences only: every page works without them.

document.addEventListener("keydown", (event) => {
  const plainSlash = event.key === "/" && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (plainSlash && !event.target.matches("input")) {
    event.preventDefault();
    document.querySelector("input[type=search]").focus();
  }
});

const relative = new Intl.RelativeTimeFormat("en");
for (const time of document.querySelectorAll("time")) {
  const minutes = (Date.now() - Date.parse(time.dateTime)) / 60_000;
  time.title = time.textContent;
  if (minutes < 1) {
    time.textContent = "just now";
  } else if (minutes < 30 * 1440) {
    const [unit, size] = minutes < 60 ? ["minute", 1] : minutes < 1440 ? ["hour", 60] : ["day", 1440];
    time.textContent = relative.format(-Math.floor(minutes / size), unit);
  }
}

// Browsers offer the clipboard on HTTPS and localhost only.
for (const command of navigator.clipboard ? document.querySelectorAll(".command") : []) {
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = "Copy";
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(command.querySelector("code").textContent);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });
  command.append(button);
}
