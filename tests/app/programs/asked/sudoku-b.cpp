class Solution {
public:
    bool safe(vector<vector<char>>& b, int r, int c, char ch) {
        for (int i = 0; i < 9; i++) {
            if (b[r][i] == ch || b[i][c] == ch)
                return false;
            if (b[3 * (r / 3) + i / 3][3 * (c / 3) + i % 3] == ch)
                return false;
        }
        return true;
    }
    bool solve(vector<vector<char>> b, int cell) {
        if (cell == 81)
            return true;
        int r = cell / 9, c = cell % 9;
        if (b[r][c] != '.')
            return solve(b, cell + 1);
        for (char ch = '1'; ch <= '9'; ch++) {
            if (safe(b, r, c, ch)) {
                b[r][c] = ch;
                if (solve(b, cell + 1))
                    return true;
                b[r][c] = '.';
            }
        }
        return false;
    }
    void solveSudoku(vector<vector<char>>& board) { solve(board, 0); }
};
