class Gen {
  public static void main(String[] args) {
    java.util.Random random = new java.util.Random(Long.parseLong(args[0]));
    for (int i = 0; i < 8; i++) System.out.print(random.nextInt(1000000) + 1 + (i < 7 ? " " : "\n"));
  }
}
