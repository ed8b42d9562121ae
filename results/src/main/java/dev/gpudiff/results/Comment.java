package dev.gpudiff.results;

/**
 * Where a pasted report stood.
 *
 * @param author empty when that is not known
 * @param link the comment's address or, if it has none, the name of the file that held it
 */
public record Comment(String author, String link) {
  /** Stands for the comment of results that came from none, or that do not name it. */
  public static final Comment NONE = new Comment("", "");

  /** Returns whether a value of {@code --dismiss} is its link, or the number that ends the link. */
  public boolean isNamedBy(String linkOrId) {
    return !linkOrId.isEmpty()
        && (link.equals(linkOrId) || linkOrId.matches("\\d+") && link.matches(".*\\D" + linkOrId));
  }

  /** Returns whether the link is a web address with nothing in it that markup could act on. */
  public boolean hasWebLink() {
    return link.matches("https://[\\w./:#-]+");
  }

  @Override
  public String toString() {
    return author.isEmpty() ? link : author + ", " + link;
  }
}
