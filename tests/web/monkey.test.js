// Seeded taps, swipes, keys, Back, reloads and turns of the screen. Nothing may lock the app or lose work.
// NQ_SEEDS=1,2,3 chooses the seeds. The benchmark times the same actions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCREENS, withBrowser } from "./driver.js";
import { Monkey } from "./monkey.js";

const { open } = withBrowser();

for (const seed of (process.env.NQ_SEEDS ?? "1,2,3").split(",").map(Number)) {
    test(`the monkey of seed ${seed}`, async () => {
        const app = await open("#n=6", page => page.setViewport(SCREENS.laptop));
        await app.addSlide("Kept", 1);
        await app.openProgram("kept = 1\n");
        await app.keeps("kept = 1\n");
        const monkey = new Monkey(app, seed);
        for (let action = 0; action < 100; ++action) {
            await monkey.act();
            const story = monkey.deeds.slice(-8).join("; ");
            await monkey.checkKeys().catch(error => assert.fail(`No key works after: ${story}. ${error.message}`));
            const stored = await app.stored();
            assert.ok(stored.includes("kept = 1") && stored.includes('"Kept"'), `Work was lost after: ${story}`);
            assert.deepEqual(app.errors, [], story);
        }
    });
}
