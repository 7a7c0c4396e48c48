class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        reverse(word.begin(), word.end());
        for (int i = 0; i < (int)board.size(); i++)
            for (int j = 0; j < (int)board[i].size(); j++)
                if (step(board, i, j, word.c_str()))
                    return true;
        return false;
    }

private:
    bool step(vector<vector<char>>& g, unsigned i, unsigned j, const char* w) {
        if (i >= g.size() || j >= g[0].size() || g[i][j] != *w)
            return false;
        if (!w[1])
            return true;
        g[i][j] ^= 64;
        bool hit = step(g, i - 1, j, w + 1) || step(g, i + 1, j, w + 1) ||
                   step(g, i, j - 1, w + 1) || step(g, i, j + 1, w + 1);
        g[i][j] ^= 64;
        return hit;
    }
};
