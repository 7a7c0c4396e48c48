#include "app/base/board_writer.h"

namespace nq {
namespace {

void writeNumber(int belowHundred, std::string& text) {
    if (belowHundred >= 10)
        text += static_cast<char>('0' + belowHundred / 10);
    text += static_cast<char>('0' + belowHundred % 10);
}

void writeDots(int n, int col, std::string& text) {
    text.append(col, '.').append(1, 'Q').append(n - 1 - col, '.');
}

void writeRank(int n, int col, std::string& text) {
    if (col > 0)
        writeNumber(col, text);
    text += 'Q';
    if (col < n - 1)
        writeNumber(n - 1 - col, text);
}

/// The format for millions of boards, so it has no branch on a digit and appends once.
void writeColumns(const Queens& board, std::string& text) {
    std::array<char, 3 * maxN> line{};
    std::size_t length = 0;
    for (int row = 0; row < board.size(); ++row) {
        line[length] = static_cast<char>('0' + board[row] / 10);
        length += board[row] >= 10 ? 1 : 0;
        line[length++] = static_cast<char>('0' + board[row] % 10);
        line[length++] = row + 1 < board.size() ? ' ' : '\n';
    }
    text.append(line.data(), length);
}

template <class WriteRow>
void writeRows(const Queens& board, std::string_view between, std::string& text, WriteRow write) {
    for (int row = 0; row < board.size(); ++row) {
        if (row > 0)
            text += between;
        write(board.size(), board[row], text);
    }
}

} // namespace

std::string fenOf(int n, const SquareSet& queens) {
    std::string text;
    for (int row = 0; row < n; ++row) {
        const Mask columns = queens.row(row);
        text += row > 0 ? "/" : "";
        columns == 0 ? writeNumber(n, text) : writeRank(n, std::countr_zero(columns), text);
    }
    return text;
}

void BoardWriter::add(const Queens& board, std::string& text) {
    const bool first = written_++ == 0;
    switch (format_) {
    case Format::Grid:
        text += first ? "" : "\n";
        writeRows(board, "\n", text, writeDots);
        text += '\n';
        break;
    case Format::LeetCode:
        text += first ? "[[\"" : ",[\"";
        writeRows(board, "\",\"", text, writeDots);
        text += "\"]";
        break;
    case Format::Columns: writeColumns(board, text); break;
    case Format::Fen:
        writeRows(board, "/", text, writeRank);
        text += " w - - 0 1\n";
        break;
    }
}

void BoardWriter::finish(std::string& text) const {
    if (format_ == Format::LeetCode)
        text += written_ == 0 ? "[]\n" : "]\n";
}

} // namespace nq
