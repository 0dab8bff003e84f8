import java.util.*;

/** A pause after every guess. */
public class Scanner4 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<String> digits = Arrays.asList("0123456789".split(""));
        System.out.println("Welcome to Mastermind");
        do {
            Collections.shuffle(digits);
            String secret = String.join("", digits.subList(0, 4));
            while (true) {
                System.out.print("Guess: ");
                String guess = in.nextLine();
                int strikes = 0, balls = 0;
                for (int i = 0; i < guess.length(); i++) {
                    if (guess.charAt(i) == secret.charAt(i)) strikes++;
                    else if (secret.indexOf(guess.charAt(i)) >= 0) balls++;
                }
                System.out.println(strikes + " strikes and " + balls + " balls");
                if (strikes == 4) break;
                System.out.println("Press Enter to go on");
                in.nextLine();
            }
            System.out.println("You win. Do you want to quit? (y/n)");
        } while (in.nextLine().equals("n"));
        System.out.println("Goodbye");
    }
}
