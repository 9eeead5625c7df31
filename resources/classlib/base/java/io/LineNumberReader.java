package java.io;

/** A BufferedReader that counts the lines that readLine has given. */
public class LineNumberReader extends BufferedReader {
    private int lineNumber;

    public LineNumberReader(Reader in) { super(in); }

    @Override
    public String readLine() throws IOException {
        String line = super.readLine();
        if (line != null) lineNumber++;
        return line;
    }

    public int getLineNumber() { return lineNumber; }

    public void setLineNumber(int lineNumber) { this.lineNumber = lineNumber; }
}
