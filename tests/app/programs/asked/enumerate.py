"""Answers to the built-in tasks that list every candidate, and keep those that fit."""
from itertools import combinations, combinations_with_replacement, permutations, product


class Solution:
    def subsets(self, nums):
        return [list(each) for size in range(len(nums) + 1) for each in combinations(nums, size)]

    def subsetsWithDup(self, nums):
        return [list(each) for each in sorted({tuple(one) for one in self.subsets(sorted(nums))})]

    def permute(self, nums):
        return [list(each) for each in permutations(nums)]

    def permuteUnique(self, nums):
        return [list(each) for each in sorted(set(permutations(nums)))]

    def combine(self, n, k):
        return [list(each) for each in combinations(range(1, n + 1), k)]

    def combinationSum(self, candidates, target):
        return [list(each) for size in range(1, target // min(candidates) + 1)
                for each in combinations_with_replacement(sorted(candidates), size)
                if sum(each) == target]

    def combinationSum2(self, candidates, target):
        return [each for each in self.subsetsWithDup(candidates) if sum(each) == target]

    def generateParenthesis(self, n):
        return ["".join("(" if place in opened else ")" for place in range(2 * n))
                for opened in combinations(range(2 * n), n)
                if all(place <= 2 * rank for rank, place in enumerate(opened))]

    def letterCombinations(self, digits):
        keys = "abc def ghi jkl mno pqrs tuv wxyz".split()
        return ["".join(each) for each in product(*(keys[int(key) - 2] for key in digits)) if each]

    def partition(self, s):
        splits = [[s[start:end] for start, end in zip([0] + cuts, cuts + [len(s)])]
                  for cuts in self.subsets(list(range(1, len(s))))]
        return [parts for parts in splits if all(part == part[::-1] for part in parts)]

    def exist(self, board, word):
        cells = [(row, col) for row in range(len(board)) for col in range(len(board[0]))]
        paths = [[]]
        for letter in word:
            paths = [path + [(row, col)] for path in paths for row, col in cells
                     if board[row][col] == letter and (row, col) not in path
                     and (not path or abs(path[-1][0] - row) + abs(path[-1][1] - col) == 1)]
        return bool(paths)

    def solveSudoku(self, board):
        peers = [[other for other in range(81)
                  if other // 9 == cell // 9 or other % 9 == cell % 9
                  or (other // 27, other % 9 // 3) == (cell // 27, cell % 9 // 3)]
                 for cell in range(81)]
        grids = ["".join(map("".join, board))]
        while "." in grids[0]:
            cell = min((each for each in range(81) if grids[0][each] == "."),
                       key=lambda each: -len({grids[0][other] for other in peers[each]}))
            grids = [grid[:cell] + digit + grid[cell + 1:] for grid in grids for digit in "123456789"
                     if all(grid[other] != digit for other in peers[cell])]
        (only,) = grids
        board[:] = [list(only[start:start + 9]) for start in range(0, 81, 9)]
