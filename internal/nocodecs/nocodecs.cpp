#include <opencv2/imgcodecs.hpp>

// gocv turns the exception into an error.
#define LEFT_OUT \
  { CV_Error(Error::StsNotImplemented, "imgcodecs is left out of this program"); }

namespace cv {
Mat imread(const String &, int) LEFT_OUT
bool imreadmulti(const String &, std::vector<Mat> &, int) LEFT_OUT
bool imreadmulti(const String &, std::vector<Mat> &, int, int, int) LEFT_OUT
bool imwrite(const String &, InputArray, const std::vector<int> &) LEFT_OUT
Mat imdecode(InputArray, int) LEFT_OUT
Mat imdecode(InputArray, int, Mat *) LEFT_OUT
bool imencode(const String &, InputArray, std::vector<uchar> &, const std::vector<int> &) LEFT_OUT
} // namespace cv
