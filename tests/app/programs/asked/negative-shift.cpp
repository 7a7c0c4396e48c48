class Solution {
public:
    int go(int n, int row, int cols, int d1, int d2) {
        if (row == n)
            return 1;
        int total = 0;
        for (int c = 0; c < n; c++) {
            if ((cols & (1 << c)) || (d1 & (1 << (row - c))) || (d2 & (1 << (row + c))))
                continue;
            total += go(n, row + 1, cols | (1 << c), d1 | (1 << (row - c)), d2 | (1 << (row + c)));
        }
        return total;
    }
    int totalNQueens(int n) { return go(n, 0, 0, 0, 0); }
};
