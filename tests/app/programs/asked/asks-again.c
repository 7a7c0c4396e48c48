#include <stdio.h>
#include <stdlib.h>

int n, cols[32];

int queens(int row) {
    if (row == n)
        return 1;
    for (cols[row] = 0; cols[row] < n; cols[row]++) {
        int other = 0;
        while (other < row && cols[other] != cols[row] && abs(cols[other] - cols[row]) != row - other)
            other++;
        if (other == row && queens(row + 1))
            return 1;
    }
    return 0;
}

int main(void) {
    do {
        puts("Give the size of the board, which must be at least four, and then press Enter:");
        scanf("%d", &n);
    } while (n < 4);
    queens(0);
    for (int row = 0; row < n; row++)
        printf("%d ", cols[row]);
}
