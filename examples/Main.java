// A solution of problem 20061 that is wrong on purpose. Try: monodomino check examples/Main.java

import java.util.Scanner;

public class Main {
    static boolean[][] board = new boolean[10][10];
    static int score;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int n = in.nextInt(); n > 0; n--) {
            int t = in.nextInt(), x = in.nextInt(), y = in.nextInt();
            int height = t == 3 ? 1 : 0, width = t == 2 ? 1 : 0;
            playGreen(y, height, width);
            playBlue(x, height, width);
        }
        int tiles = 0;
        for (boolean[] row : board) {
            for (boolean tile : row) if (tile) tiles++;
        }
        System.out.println(score);
        System.out.println(tiles);
    }

    static void playGreen(int y, int height, int width) {
        int x = 5;
        while (x < 9 && !board[x + 1][y] && !board[x + 1][y + width]) x++;
        board[x][y] = board[x - height][y + width] = true;

        for (int row = 6; row <= 9; row++) {
            if (inRow(row) == 4) {
                removeRow(row);
                score++;
            }
        }
        while (inRow(5) > 0) removeRow(9);
    }

    static void playBlue(int x, int height, int width) {
        int y = 5;
        while (y < 9 && !board[x][y + 1] && !board[x + height][y + 1]) y++;
        board[x][y] = board[x + height][y - width] = true;

        for (int column = 9; column >= 6; column--) {
            if (inColumn(column) == 4) {
                removeColumn(column);
                score++;
            }
        }
        while (inColumn(5) > 0) removeColumn(9);
    }

    static int inRow(int row) {
        int tiles = 0;
        for (int y = 0; y < 4; y++) if (board[row][y]) tiles++;
        return tiles;
    }

    static int inColumn(int column) {
        int tiles = 0;
        for (int x = 0; x < 4; x++) if (board[x][column]) tiles++;
        return tiles;
    }

    static void removeRow(int row) {
        for (int x = row; x >= 4; x--) {
            for (int y = 0; y < 4; y++) board[x][y] = board[x - 1][y];
        }
    }

    static void removeColumn(int column) {
        for (int y = column; y >= 4; y--) {
            for (int x = 0; x < 4; x++) board[x][y] = board[x][y - 1];
        }
    }
}
