// Answers to the built-in tasks that backtrack.
function finds(isDone, choicesAfter) {
    const found = [];
    const path = [];
    const extend = last => {
        if (isDone(path, last))
            found.push(path.slice());
        for (const [item, place] of choicesAfter(path, last)) {
            path.push(item);
            extend(place);
            path.pop();
        }
    };
    extend(-1);
    return found;
}

const sum = path => path.reduce((total, item) => total + item, 0);
const placed = list => [...list].sort((a, b) => a - b).map((item, place) => [item, place]);
const later = (list, last) => placed(list).slice(last + 1).filter(([item], rank, rest) => rank === 0 || rest[rank - 1][0] !== item);
const count = (list, wanted) => list.filter(item => item === wanted).length;

function subsets(nums) { return finds(() => true, (path, last) => later(nums, last)); }
function subsetsWithDup(nums) { return subsets(nums); }
function permute(nums) {
    return finds(path => path.length === nums.length,
        path => later(nums, -1).filter(([item]) => count(path, item) < count(nums, item)));
}
function permuteUnique(nums) { return permute(nums); }
function combine(n, k) {
    const all = Array.from({ length: n }, (nothing, place) => place + 1);
    return finds(path => path.length === k, (path, last) => path.length < k ? later(all, last) : []);
}
function combinationSum(candidates, target) {
    return finds(path => sum(path) === target,
        (path, last) => sum(path) < target ? later(candidates, Math.max(last, 0) - 1) : []);
}
function combinationSum2(candidates, target) {
    return finds(path => sum(path) === target, (path, last) => sum(path) < target ? later(candidates, last) : []);
}
function generateParenthesis(n) {
    return finds(path => path.length === 2 * n,
        path => [["("], [")"]].filter(([sign]) => count(path, sign) < (sign === "(" ? n : count(path, "("))))
        .map(path => path.join(""));
}
function letterCombinations(digits) {
    const keys = { 2: "abc", 3: "def", 4: "ghi", 5: "jkl", 6: "mno", 7: "pqrs", 8: "tuv", 9: "wxyz" };
    return finds(path => path.length > 0 && path.length === digits.length,
        path => [...keys[digits[path.length]] || ""].map(letter => [letter])).map(path => path.join(""));
}
function partition(s) {
    return finds((path, last) => last === s.length - 1,
        (path, last) => [...s].map((letter, end) => [s.slice(last + 1, end + 1), end])
            .filter(([part]) => part && part === [...part].reverse().join("")));
}
function exist(board, word) {
    const walk = (row, col, done) => {
        if (!board[row] || board[row][col] !== word[done])
            return false;
        board[row][col] = "";
        const isFound = done === word.length - 1 ||
            [[0, 1], [1, 0], [0, -1], [-1, 0]].some(([down, right]) => walk(row + down, col + right, done + 1));
        board[row][col] = word[done];
        return isFound;
    };
    return board.some((line, row) => line.some((letter, col) => walk(row, col, 0)));
}
function solveSudoku(board) {
    const row = board.findIndex(line => line.includes("."));
    if (row < 0)
        return true;
    const col = board[row].indexOf(".");
    for (const digit of "123456789") {
        if (board.some((line, i) => line[col] === digit || board[row][i] === digit ||
            board[row - row % 3 + Math.floor(i / 3)][col - col % 3 + i % 3] === digit))
            continue;
        board[row][col] = digit;
        if (solveSudoku(board))
            return true;
        board[row][col] = ".";
    }
    return false;
}
