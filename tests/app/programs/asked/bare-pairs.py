def queens(n, cols):
    if len(cols) == n:
        print(*(f"{row},{col}" for row, col in enumerate(cols)))
    for col in range(n if len(cols) < n else 0):
        if all(abs(col - other) not in (0, len(cols) - row) for row, other in enumerate(cols)):
            queens(n, cols + [col])


queens(4, [])
