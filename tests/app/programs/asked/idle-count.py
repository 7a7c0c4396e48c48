count = 0


def place(n, queens):
    global count
    if len(queens) == n:
        count += 1
        return True
    for col in range(n):
        if all(abs(col - other) not in (0, len(queens) - row) for row, other in enumerate(queens)):
            queens.append(col)
            if place(n, queens):
                return True
            queens.pop()
    return False


board = []
if place(int(input()), board):
    print(board)
