// Turns the pictures of an exported lecture. It knows nothing of what they show.
"use strict";
const part = id => document.getElementById(id);
const lecture = JSON.parse(part("lecture").textContent);
const moments = lecture.slides.flatMap((slide, number) => slide.frames.map(frame => ({ ...frame, number })));
const upright = matchMedia("(orientation: portrait)");
const narrow = matchMedia("(max-width: 62rem)");
let place = 0;
let timer = 0;

/** A picture is its size, and then the numbers of its shapes. */
function markupOf([width, height, ...shapes]) {
    const elements = shapes.map(shape => lecture.shapes[shape]);
    const look = `class="${width === height ? "square" : ""}" style="flex: ${width} 1 0"`;
    return `<svg viewBox="0 0 ${width} ${height}" ${look} aria-hidden="true">${elements.join("")}</svg>`;
}

function append(parent, tag, text = "") {
    const child = parent.appendChild(document.createElement(tag));
    child.textContent = text;
    return child;
}

function showCalls(calls) {
    part("calls").textContent = "";
    part("calls").hidden = calls === null;
    for (const [name, status, isRunning] of calls || []) {
        const card = append(part("calls"), "li");
        card.classList.toggle("running", isRunning);
        append(card, "code", name);
        append(card, "small", status);
    }
}

function showContents(isOpen) {
    part("slides").hidden = !isOpen;
    part("contents").setAttribute("aria-expanded", isOpen);
}

function show(wanted) {
    place = Math.max(0, Math.min(moments.length - 1, wanted));
    const frame = moments[place];
    const slide = lecture.slides[frame.number];
    for (const id of ["title", "words", "answer"]) {
        part(id).textContent = slide[id];
        part(id).hidden = !slide[id];
    }
    part("answer").style.visibility = frame.revealed ? "" : "hidden";
    for (const id of ["text", "reason"]) part(id).textContent = frame[id];
    const which = lecture.slides.length > 1 && `slide ${frame.number + 1} of ${lecture.slides.length}`;
    part("where").textContent = [which, frame.where].filter(Boolean).join(" · ");
    part("reason").style.color = frame.color;
    // The last form of a picture is the one for a phone.
    part("picture").innerHTML = (upright.matches ? frame.main.slice(-1) : frame.main.slice(0, 1)).map(markupOf).join("");
    part("panels").innerHTML = frame.panels.map(markupOf).join("");
    showCalls(frame.calls);
    part("key").textContent = "";
    for (const [meaning, picture] of frame.key) {
        const entry = append(part("key"), "span");
        entry.innerHTML = markupOf(picture);
        entry.append(meaning);
    }
    part("scrubber").value = place;
    entries.forEach((entry, number) => entry.setAttribute("aria-current", number === frame.number));
}

function pause() {
    clearInterval(timer);
    timer = 0;
    part("play").textContent = "Play";
}

function goTo(wanted) {
    pause();
    show(wanted);
}

function togglePlay() {
    if (timer) return pause();
    if (place === moments.length - 1) show(0);
    part("play").textContent = "Pause";
    timer = setInterval(() => place === moments.length - 1 ? pause() : show(place + 1), 700);
}

for (const [name, color] of Object.entries(lecture.colors)) document.body.style.setProperty("--" + name, color);
const entries = lecture.slides.map((slide, number) => {
    const entry = append(append(part("slides"), "li"), "button", `${number + 1}. ${slide.name}`);
    entry.onclick = () => {
        goTo(moments.findIndex(frame => frame.number === number));
        showContents(!narrow.matches);
    };
    return entry;
});
document.title = part("name").textContent = lecture.title;
part("contents").hidden = entries.length === 1;
part("contents").onclick = () => showContents(part("slides").hidden);
showContents(entries.length > 1 && !narrow.matches);
upright.onchange = () => show(place);
part("scrubber").max = moments.length - 1;
part("back").onclick = () => goTo(place - 1);
part("step").onclick = () => goTo(place + 1);
part("play").onclick = togglePlay;
part("scrubber").oninput = () => goTo(Number(part("scrubber").value));

document.addEventListener("keydown", event => {
    const targets = { ArrowRight: place + 1, PageDown: place + 1, ArrowLeft: place - 1, PageUp: place - 1, Home: 0, End: Infinity };
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === " " && event.target.tagName !== "BUTTON") togglePlay();
    else if (event.key in targets) goTo(targets[event.key]);
    else return;
    event.preventDefault();
});

// A tap or a swipe to the left goes on, and a swipe to the right goes back.
let pressedAt = 0;
part("stage").onpointerdown = event => { pressedAt = event.clientX; };
part("stage").onpointerup = event => goTo(place + (event.clientX - pressedAt > 40 ? -1 : 1));
show(0);
