// en: Baekjoon 16236, Baby Shark. One breadth-first search finds each meal.
// ko: 백준 16236번 아기 상어. 먹이 하나마다 BFS를 한 번 돌립니다.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int SHARK = 9;
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int n;
    static int[][] board;
    static int sharkRow, sharkCol;
    static int size = 2;

    static class Place {
        final int walk, row, col;

        Place(int walk, int row, int col) {
            this.walk = walk;
            this.row = row;
            this.col = col;
        }

        // en: The nearest, then the topmost, then the leftmost.
        // ko: 가까운 것, 위에 있는 것, 왼쪽에 있는 것 순서입니다.
        boolean beats(Place other) {
            if (walk != other.walk) return walk < other.walk;
            if (row != other.row) return row < other.row;
            return col < other.col;
        }
    }

    // en: The next meal, or null. The first food that the search meets need not be the best.
    // ko: 다음 먹이이고, 없으면 null입니다. 먼저 만난 먹이가 최선이라는 보장은 없습니다.
    static Place findFood() {
        boolean[][] seen = new boolean[n][n];
        Queue<Place> queue = new ArrayDeque<>();
        queue.add(new Place(0, sharkRow, sharkCol));
        seen[sharkRow][sharkCol] = true;
        Place best = null;
        while (!queue.isEmpty()) {
            Place here = queue.poll();
            int fish = board[here.row][here.col];
            if (fish > 0 && fish < size && (best == null || here.beats(best))) best = here;
            for (int[] step : STEPS) {
                int r = here.row + step[0], c = here.col + step[1];
                if (r < 0 || r >= n || c < 0 || c >= n) continue;
                // en: A fish of the shark's size is no food, but can be crossed.
                // ko: 크기가 같은 물고기는 먹지 못하지만 지나갈 수는 있습니다.
                if (seen[r][c] || board[r][c] > size) continue;
                seen[r][c] = true;
                queue.add(new Place(here.walk + 1, r, c));
            }
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        board = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                board[row][col] = in.nextInt();
                // en: The 9 only marks the start: that cell is empty.
                // ko: 9는 출발 위치 표시일 뿐이므로 빈칸으로 바꿉니다.
                if (board[row][col] == SHARK) {
                    sharkRow = row;
                    sharkCol = col;
                    board[row][col] = 0;
                }
            }
        }

        int meals = 0, seconds = 0;
        for (Place food = findFood(); food != null; food = findFood()) {
            sharkRow = food.row;
            sharkCol = food.col;
            seconds += food.walk;
            meals++;
            board[sharkRow][sharkCol] = 0;
            if (meals == size) {
                size++;
                meals = 0;
            }
        }
        System.out.println(seconds);
    }
}
