// en: Baekjoon 17143, Fishing King. A shark's move costs the same at any speed.
// ko: 백준 17143번 낚시왕. 속력이 얼마든 상어 한 마리의 이동 비용은 같습니다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final int UP = 1, DOWN = 2, RIGHT = 3, LEFT = 4;

    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int rows, cols;

    static class Shark {
        int speed, direction, size;
    }

    // en: Whole laps change nothing. What overshoots an edge is folded back, and the shark turns.
    // ko: 왕복 한 바퀴는 제자리입니다. 벽을 넘은 만큼 되돌아오고 방향을 바꿉니다.
    static int swim(Shark shark, int place, int length, int back, int forward) {
        int lap = 2 * (length - 1);
        int steps = shark.speed % lap;
        place += shark.direction == forward ? steps : -steps;
        while (place < 0 || place >= length) {
            shark.direction = place < 0 ? forward : back;
            place = place < 0 ? -place : lap - place;
        }
        return place;
    }

    // en: Sharks land on a fresh board, so none meets one that has yet to move.
    // ko: 새 격자에 옮겨 담으므로 아직 움직이지 않은 상어와 만나는 일이 없습니다.
    static Shark[][] moveSharks(Shark[][] board) {
        Shark[][] moved = new Shark[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                Shark shark = board[row][col];
                if (shark == null) continue;
                int toRow = row, toCol = col;
                if (shark.direction == UP || shark.direction == DOWN) {
                    toRow = swim(shark, row, rows, UP, DOWN);
                } else {
                    toCol = swim(shark, col, cols, LEFT, RIGHT);
                }
                Shark rival = moved[toRow][toCol];
                if (rival == null || shark.size > rival.size) moved[toRow][toCol] = shark;
            }
        }
        return moved;
    }

    static int readInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        rows = readInt();
        cols = readInt();
        int m = readInt();
        Shark[][] board = new Shark[rows][cols];
        for (int i = 0; i < m; i++) {
            int row = readInt() - 1;
            int col = readInt() - 1;
            Shark shark = new Shark();
            shark.speed = readInt();
            shark.direction = readInt();
            shark.size = readInt();
            board[row][col] = shark;
        }

        int total = 0;
        for (int col = 0; col < cols; col++) {
            for (int row = 0; row < rows; row++) {
                if (board[row][col] == null) continue;
                total += board[row][col].size;
                board[row][col] = null;
                break;
            }
            board = moveSharks(board);
        }
        System.out.println(total);
    }
}
