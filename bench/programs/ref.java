class Ref {
  public static void main(String[] args) throws Exception {
    String line = new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine();
    System.out.println(java.util.Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).sum());
  }
}
