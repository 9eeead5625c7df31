package java.text;

import java.util.Arrays;

/**
 * What the characters of Latin text count for in sorting, as measured on real JDKs. An element has the letter in its
 * high half, then a byte for the accent and one for the case. Blanks and dashes count only as accents do.
 */
final class CollationElements {
    private static final int LAST_LATIN = 0x17F;
    private static final int UNLISTED = 0x7FFF;
    static final int UPPER_CASE = 1;
    private static final int LIGATURE = 2;

    /** In order, from 1. */
    private static final String LETTERS = "_¯,;:!¡?¿/.´`^¨~·¸'\"«»()[]{}§¶©®@¤\u0E3F¢\u20A1\u20A2$\u20AB\u20AC\u20A3"
            + "\u20A4\u20A5\u20A6\u20A7£\u20A8\u20AA\u20A9¥*\\&#%+±÷×<=>¬|¦°µ0123456789¼½¾abcdðefghijklmnopqrstuvwxyz";
    /** In order, from FIRST_CONTROL. */
    private static final String CONTROLS = "\r\t\n\f\013";
    private static final int FIRST_CONTROL = 14;
    /** In order, from FIRST_ACCENT. */
    private static final String ACCENTS = "\u0301\u0300\u0306\u0302\u030C\u030A\u030D\u0308\u030B\u0303\u0307\u0304"
            + "\u0337\u0327\u0328";
    private static final int FIRST_ACCENT = 19;
    /** In order, from FIRST_DASH. */
    private static final String DASHES = "-\u00AD\u2010\u2011\u2012\u2013\u2014\u2015\u2212";
    private static final int FIRST_DASH = 109;
    static final int HIGHEST_ACCENT = FIRST_DASH + DASHES.length() - 1;
    /** For each accent, the letters that have it, each followed by its bare form. */
    private static final String[] ACCENTED = {"ÁAÉEÍIÓOÚUÝYáaéeíióoúuýyĆCćcĹLĺlŃNńnŔRŕrŚSśsŹZźz",
            "ÀAÈEÌIÒOÙUàaèeìiòoùu",
            "ĂAăaĔEĕeĞGğgĬIĭiŎOŏoŬUŭu",
            "ÂAÊEÎIÔOÛUâaêeîiôoûuĈCĉcĜGĝgĤHĥhĴJĵjŜSŝsŴWŵwŶYŷy",
            "ČCčcĎDďdĚEěeĽLľlŇNňnŘRřrŠSšsŤTťtŽZžz",
            "ÅAåaŮUůu",
            "",
            "ÄAËEÏIÖOÜUäaëeïiöoüuÿyŸY",
            "ŐOőoŰUűu",
            "ÃAÑNÕOãañnõoĨIĩiŨUũu",
            "ĊCċcĖEėeĠGġgİIŻZżz",
            "ĀAāaĒEēeĪIīiŌOōoŪUūu",
            "",
            "ÇCçcĢGģgĶKķkĻLļlŅNņnŖRŗrŞSşsŢTţt",
            "ĄAąaĘEęeĮIįiŲUųu"};
    /** Each is followed by its two letters. */
    private static final String LIGATURES = "æaeÆAEœoeŒOEþthÞTHßss";
    /** Those that FULL_DECOMPOSITION would take apart further. */
    private static final String COMPATIBLE = "\u00A0¨ª¯²³´µ¸¹º¼½¾ĲĳĿŀŉſ\u2011\u2017\u2024\u2025\u2026\u20A8";

    private CollationElements() {}

    static int letterOf(int element) { return element >>> 16; }

    static int accentOf(int element) { return element >> 8 & 0xFF; }

    static int caseOf(int element) { return element & 0xFF; }

    static UnsupportedOperationException refusal(String what) {
        return new UnsupportedOperationException(what + " is missing from jvmlab");
    }

    private static String nameOf(char c) { return String.format("U+%04X", (int) c); }

    /** The text with each accent after its letter. */
    static String decompose(String text, boolean fully) {
        StringBuilder parts = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (fully && COMPATIBLE.indexOf(c) >= 0) throw refusal("The full decomposition of " + nameOf(c));
            if (ACCENTS.indexOf(c) >= 0 && i > 0 && ACCENTS.indexOf(parts.charAt(parts.length() - 1)) >= 0)
                throw refusal("Collating a letter with two accents");
            if (c < 128 || !appendAccented(c, parts)) parts.append(c);
        }
        return parts.toString();
    }

    private static boolean appendAccented(char c, StringBuilder parts) {
        for (int accent = 0; accent < ACCENTED.length; accent++) {
            int place = ACCENTED[accent].indexOf(c);
            if (place < 0) continue;
            parts.append(ACCENTED[accent].charAt(place + 1)).append(ACCENTS.charAt(accent));
            return true;
        }
        return false;
    }

    /** The elements of a decomposed text. That of most control characters is zero. */
    static int[] of(String text) {
        int[] elements = new int[2 * text.length()];
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int ligature = c < 128 ? -1 : LIGATURES.indexOf(c);
            int element = listed(c);
            if (element != 0 || Character.isISOControl(c)) {
                elements[count++] = element;
            } else if (ligature >= 0) {
                elements[count++] = listed(LIGATURES.charAt(ligature + 1)) + LIGATURE;
                elements[count++] = listed(LIGATURES.charAt(ligature + 2)) | UPPER_CASE;
            } else {
                // The rest of the Latin letters, and curved quotes and their neighbours, come last in the order of
                // their codes.
                if (c > LAST_LATIN && (c < 0x2016 || c > 0x2027)) throw refusal("Collating " + nameOf(c));
                elements[count++] = UNLISTED << 16;
                elements[count++] = c << 16;
            }
        }
        return Arrays.copyOf(elements, count);
    }

    /** Zero unless the character has just one element. */
    private static int listed(char c) {
        if (c >= 'A' && c <= 'Z' || c == 'Ð') return listed(Character.toLowerCase(c)) + UPPER_CASE;
        int place;
        if ((place = LETTERS.indexOf(c)) >= 0) return (1 + place) << 16;
        if (c == ' ' || c == '\u00A0') return (c == ' ' ? 1 : 2) << 8;
        if ((place = CONTROLS.indexOf(c)) >= 0) return (FIRST_CONTROL + place) << 8;
        if ((place = ACCENTS.indexOf(c)) >= 0) return (FIRST_ACCENT + place) << 8;
        if ((place = DASHES.indexOf(c)) >= 0) return (FIRST_DASH + place) << 8 | (c == '-' ? 1 : 0);
        return 0;
    }
}
