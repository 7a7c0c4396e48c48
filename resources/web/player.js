// Turns the pictures of an exported lecture. It knows nothing of what they show.
"use strict";
const part = id => document.getElementById(id);
const lecture = JSON.parse(part("lecture").textContent);
const moments = lecture.slides.flatMap((slide, number) => slide.frames.map(frame => ({ ...frame, number })));
let place = 0;
let timer = 0;

/** A picture is its size, and then pairs of an opening tag and its contents. */
function markupOf([width, height, ...shapes]) {
    const groups = shapes.map((shape, i) => lecture.shapes[shape] + (i % 2 ? "</g>" : ""));
    return `<svg viewBox="0 0 ${width} ${height}" style="flex: ${width} 1 0" aria-hidden="true">${groups.join("")}</svg>`;
}

function show(wanted) {
    place = Math.max(0, Math.min(moments.length - 1, wanted));
    const frame = moments[place];
    part("title").textContent = lecture.slides[frame.number].title;
    for (const id of ["where", "text", "reason"]) part(id).textContent = frame[id];
    part("reason").style.color = frame.color;
    part("stage").innerHTML = frame.pictures.map(markupOf).join("");
    part("key").textContent = "";
    for (const [meaning, picture] of frame.key) {
        const entry = part("key").appendChild(document.createElement("span"));
        entry.innerHTML = markupOf(picture);
        entry.append(meaning);
    }
    part("scrubber").value = place;
    part("slides").value = frame.number;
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
lecture.slides.forEach((slide, number) => part("slides").add(new Option(`${number + 1}  ${slide.title}`, number)));
document.title = lecture.slides[0].title;
part("slides").hidden = lecture.slides.length === 1;
part("scrubber").max = moments.length - 1;
part("back").onclick = () => goTo(place - 1);
part("step").onclick = () => goTo(place + 1);
part("play").onclick = togglePlay;
part("scrubber").oninput = () => goTo(Number(part("scrubber").value));
part("slides").onchange = () => goTo(moments.findIndex(frame => frame.number === Number(part("slides").value)));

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
