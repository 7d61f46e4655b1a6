// en: Baekjoon 20056, Wizard Shark and Fireballs. One list holds them all, and a board only sorts them by cell.
// ko: 백준 20056번 마법사 상어와 파이어볼. 파이어볼은 목록 하나에 두고, 격자는 칸별로 모을 때만 씁니다.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // en: Clockwise from up, as the input numbers them.
    // ko: 입력의 방향 번호대로 위쪽부터 시계 방향 순서입니다.
    static final int[] ROW_STEP = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] COL_STEP = {0, 1, 1, 1, 0, -1, -1, -1};

    static class Fireball {
        int row, col, mass, speed, direction;

        Fireball(int row, int col, int mass, int speed, int direction) {
            this.row = row;
            this.col = col;
            this.mass = mass;
            this.speed = speed;
            this.direction = direction;
        }
    }

    static List<Fireball> split(List<Fireball> met) {
        int mass = 0, speed = 0, odd = 0;
        for (Fireball ball : met) {
            mass += ball.mass;
            speed += ball.speed;
            odd += ball.direction % 2;
        }
        List<Fireball> pieces = new ArrayList<>();
        if (mass / 5 == 0) return pieces;
        // en: Count the odd directions: the parity of their sum does not tell whether all are alike.
        // ko: 홀수 방향의 개수를 셉니다. 방향의 합으로는 홀짝이 모두 같은지 알 수 없습니다.
        int first = odd == 0 || odd == met.size() ? 0 : 1;
        Fireball any = met.get(0);
        for (int direction = first; direction < 8; direction += 2) {
            pieces.add(new Fireball(any.row, any.col, mass / 5, speed / met.size(), direction));
        }
        return pieces;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        int rounds = in.nextInt();
        List<Fireball> balls = new ArrayList<>();
        for (int i = 0; i < m; i++) {
            balls.add(new Fireball(in.nextInt() - 1, in.nextInt() - 1, in.nextInt(), in.nextInt(), in.nextInt()));
        }
        List<List<Fireball>> cells = new ArrayList<>();
        for (int i = 0; i < n * n; i++) cells.add(new ArrayList<>());

        for (int round = 0; round < rounds; round++) {
            for (Fireball ball : balls) {
                // en: Unlike %, floorMod is never negative.
                // ko: floorMod는 %와 달리 음수가 되지 않습니다.
                ball.row = Math.floorMod(ball.row + ROW_STEP[ball.direction] * ball.speed, n);
                ball.col = Math.floorMod(ball.col + COL_STEP[ball.direction] * ball.speed, n);
                cells.get(ball.row * n + ball.col).add(ball);
            }
            balls.clear();
            for (List<Fireball> met : cells) {
                for (Fireball ball : met.size() > 1 ? split(met) : met) balls.add(ball);
                met.clear();
            }
        }

        int total = 0;
        for (Fireball ball : balls) total += ball.mass;
        System.out.println(total);
    }
}
