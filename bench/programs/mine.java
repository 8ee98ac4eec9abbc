class Mine {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int total = 0;
    while (in.hasNextInt()) total += in.nextInt();
    System.out.println(total);
  }
}
