package java.util.regex;

import java.util.function.IntPredicate;

/**
 * A piece of a compiled pattern. It matches at a position and then asks the rest of the pattern to match after it; if
 * the rest cannot, it tries its next possibility. That is backtracking, and it uses the stack: a repeated group
 * that has a choice in it overflows the stack on a long input, as in the JDK.
 */
interface Node {
    /** The rest of the pattern, asked whether it matches from a position on. */
    interface Rest {
        boolean from(int position);
    }

    boolean match(Matcher matcher, int position, Rest rest);

    /** A test of a position that takes no characters, as ^ and \b are. */
    interface Anchor {
        boolean holds(Matcher matcher, int position);
    }

    /** A piece that can match in only one way, so that what follows it needs no Rest. */
    abstract class Plain implements Node {
        /** The position after the piece, or -1. */
        abstract int step(Matcher matcher, int position);

        public boolean match(Matcher matcher, int position, Rest rest) {
            int next = step(matcher, position);
            return next >= 0 && rest.from(next);
        }
    }

    /** Several code points that stand for themselves. */
    final class Literal extends Plain {
        final int[] codePoints;

        Literal(int[] codePoints) { this.codePoints = codePoints; }

        int step(Matcher matcher, int position) {
            for (int wanted : codePoints) {
                if (position >= matcher.regionEnd) {
                    matcher.hitEnd = true;
                    return -1;
                }
                if (Character.codePointAt(matcher.text, position) != wanted) return -1;
                position += Character.charCount(wanted);
            }
            return position;
        }
    }

    /** One code point of a set. A repetition of it needs no recursion. */
    final class Single extends Plain {
        final IntPredicate set;

        Single(IntPredicate set) { this.set = set; }

        int step(Matcher matcher, int position) {
            if (position >= matcher.regionEnd) {
                matcher.hitEnd = true;
                return -1;
            }
            char unit = matcher.text.charAt(position);
            int codePoint = unit < Character.MIN_HIGH_SURROGATE ? unit : Character.codePointAt(matcher.text, position);
            return set.test(codePoint) ? position + (codePoint > Character.MAX_VALUE ? 2 : 1) : -1;
        }
    }

    static Node anchor(Anchor anchor) {
        return (matcher, position, rest) -> anchor.holds(matcher, position) && rest.from(position);
    }

    // These two are classes, because a lambda takes a second frame, and the stack would overflow sooner than the JDK's.

    static Node sequence(Node first, Node second) {
        return new Node() {
            public boolean match(Matcher matcher, int position, Rest rest) {
                if (first instanceof Plain) {
                    position = ((Plain) first).step(matcher, position);
                    return position >= 0 && second.match(matcher, position, rest);
                }
                return first.match(matcher, position, new Rest() {
                    public boolean from(int next) { return second.match(matcher, next, rest); }
                });
            }
        };
    }

    static Node capture(int group, Node body) {
        return new Node() {
            public boolean match(Matcher matcher, int start, Rest rest) {
                return body.match(matcher, start, new Rest() {
                    public boolean from(int end) {
                        int oldStart = matcher.spans[2 * group];
                        int oldEnd = matcher.spans[2 * group + 1];
                        matcher.setSpan(group, start, end);
                        if (rest.from(end)) return true;
                        matcher.setSpan(group, oldStart, oldEnd);
                        return false;
                    }
                });
            }
        };
    }

    static Node anyOf(Node[] choices) {
        return (matcher, position, rest) -> {
            for (int i = 0; i < choices.length; i++) {
                if (choices[i].match(matcher, position, rest)) return true;
            }
            return false;
        };
    }

    static Node backReference(int group, boolean ignoresCase) {
        return (matcher, position, rest) -> {
            if (group > matcher.groupCount() || matcher.spans[2 * group] < 0) return false;
            String wanted = matcher.slice(matcher.spans[2 * group], matcher.spans[2 * group + 1]);
            int end = position + wanted.length();
            return end <= matcher.regionEnd
                    && wanted.regionMatches(ignoresCase, 0, matcher.slice(position, end), 0, wanted.length())
                    && rest.from(end);
        };
    }

    /** Takes the body's first match and never tries another. */
    static Node atomic(Node body) {
        return (matcher, position, rest) -> {
            int[] end = {0};
            return body.match(matcher, position, next -> (end[0] = next) >= 0) && rest.from(end[0]);
        };
    }

    static Node lookAhead(Node body, boolean wanted) {
        return anchor((matcher, position) -> body.match(matcher, position, next -> true) == wanted);
    }

    static Node lookBehind(Node body, boolean wanted) {
        return anchor((matcher, position) -> {
            for (int start = position; start >= matcher.regionStart; start--) {
                if (body.match(matcher, start, end -> end == position)) return wanted;
            }
            return !wanted;
        });
    }

    final class Repetition implements Node {
        private final Node body;
        private final int least;
        private final int most;
        private final boolean greedy;

        Repetition(Node body, int least, int most, boolean greedy) {
            this.body = body;
            this.least = least;
            this.most = most;
            this.greedy = greedy;
        }

        public boolean match(Matcher matcher, int position, Rest rest) {
            if (!(body instanceof Single)) return repeat(matcher, position, 0, rest);
            return greedy ? longestFirst((Single) body, matcher, position, rest)
                          : shortestFirst((Single) body, matcher, position, rest);
        }

        private boolean repeat(Matcher matcher, int position, int count, Rest rest) {
            boolean mayStop = count >= least;
            if (mayStop && !greedy && rest.from(position)) return true;
            // A round that took nothing would go on for ever.
            if (count < most
                    && body.match(matcher, position,
                            next
                            -> next == position && mayStop ? rest.from(next) : repeat(matcher, next, count + 1, rest)))
                return true;
            return mayStop && greedy && rest.from(position);
        }

        private boolean longestFirst(Single single, Matcher matcher, int position, Rest rest) {
            int count = 0;
            for (int next; count < most && (next = single.step(matcher, position)) >= 0; count++) position = next;
            for (; count > least; count--) {
                if (rest.from(position)) return true;
                position -= Character.charCount(Character.codePointBefore(matcher.text, position));
            }
            return count == least && rest.from(position);
        }

        private boolean shortestFirst(Single single, Matcher matcher, int position, Rest rest) {
            for (int count = 0; position >= 0; count++) {
                if (count >= least && rest.from(position)) return true;
                position = count < most ? single.step(matcher, position) : -1;
            }
            return false;
        }
    }
}
