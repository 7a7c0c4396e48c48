class Solution:
    def solveNQueens(self, n):
        boards, queens = [], []
        cols, diag, anti = set(), set(), set()

        def place(row):
            if row == n:
                boards.append(["." * c + "Q" + "." * (n - c - 1)
                               for c in queens])
                return
            for col in range(n):
                if (col in cols or row - col in diag
                        or row + col in anti):
                    continue
                queens.append(col)
                cols.add(col)
                diag.add(row - col)
                anti.add(row + col)
                place(row + 1)
                queens.pop()
                cols.remove(col)
                diag.remove(row - col)

        place(0)
        return boards
