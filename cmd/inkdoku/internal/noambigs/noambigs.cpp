namespace tesseract {

class UNICHARSET;

// Tesseract installs no header for this class.
class UnicharAmbigs {
  void LoadUniversal(const UNICHARSET &, UNICHARSET *);
};

void UnicharAmbigs::LoadUniversal(const UNICHARSET &, UNICHARSET *) {}

} // namespace tesseract
