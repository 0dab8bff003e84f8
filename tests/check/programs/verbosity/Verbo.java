import java.io.*;
import java.util.*;

public class Verbo {
    public static void main(String[] args) throws Exception {
        List<String> words = new ArrayList<>();
        try (Scanner file = new Scanner(new File("parole"))) {
            while (file.hasNext()) words.add(file.next());
        } catch (FileNotFoundException e) {
            words.clear();
        }
        if (words.isEmpty()) { System.out.println("File assente o vuoto"); return; }
        String secret = words.remove(0);
        try (PrintWriter out = new PrintWriter("segreto.txt")) { out.println(secret); }
        try (PrintWriter out = new PrintWriter("indizi.txt")) { out.println(words); }
        System.out.println("Indizi: " + words + "\nPunti: 50");
        Scanner in = new Scanner(System.in);
        int points = 50;
        for (String guess = in.next(); !guess.equals(secret); guess = in.next()) {
            String hint = "";
            int from = 0;
            for (char letter : guess.toCharArray()) {
                int at = secret.indexOf(letter, from);
                if (at >= 0) { hint += letter; from = at + 1; }
            }
            System.out.println("Aiuto: " + hint.toUpperCase() + "\nPunti: " + --points);
        }
        System.out.println("Esatto, era " + secret);
    }
}
