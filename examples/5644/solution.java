// en: SWEA 5644, Wireless Charging. Each second tries every pair of chargers.
// ko: SWEA 5644번 무선 충전. 매초 충전기의 모든 쌍을 해 봅니다.
import java.util.Scanner;

public class Solution {
    // en: Each is x and then y, as in the input.
    // ko: 입력과 같이 x, y 순서입니다.
    static final int[][] STEPS = {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};

    static int power(int[] charger, int[] person) {
        return Math.abs(charger[0] - person[0]) + Math.abs(charger[1] - person[1]) <= charger[2] ? charger[3] : 0;
    }

    static int best(int[][] chargers, int[][] people) {
        int most = 0;
        for (int[] a : chargers) {
            for (int[] b : chargers) {
                int first = power(a, people[0]), second = power(b, people[1]);
                most = Math.max(most, a == b ? Math.max(first, second) : first + second);
            }
        }
        return most;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            int seconds = in.nextInt();
            int[][] chargers = new int[in.nextInt()][4], moves = new int[2][seconds], people = {{1, 1}, {10, 10}};
            for (int[] walk : moves) {
                for (int i = 0; i < seconds; i++) walk[i] = in.nextInt();
            }
            for (int[] charger : chargers) {
                for (int i = 0; i < 4; i++) charger[i] = in.nextInt();
            }
            int total = best(chargers, people);
            for (int second = 0; second < seconds; second++) {
                for (int i = 0; i < 2; i++) {
                    people[i][0] += STEPS[moves[i][second]][0];
                    people[i][1] += STEPS[moves[i][second]][1];
                }
                total += best(chargers, people);
            }
            System.out.println("#" + number + " " + total);
        }
    }
}
