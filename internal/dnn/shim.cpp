#include "shim.h"

#include <cstring>
#include <memory>

#include <opencv2/core/utils/logger.hpp>
#include <opencv2/dnn.hpp>

struct ink_net {
  cv::dnn::Net net;
  cv::Mat output;
};

// An exception that reached Go would abort the process.
template <typename Job> static char *error_of(Job job) {
  try {
    job();
    return nullptr;
  } catch (const std::exception &e) {
    return strdup(e.what());
  } catch (...) {
    return strdup("unknown exception");
  }
}

char *ink_net_load(const char *onnx, size_t size, ink_net **net) {
  return error_of([&] {
    cv::setNumThreads(1);
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT); // it logs to standard output
    auto loaded = std::make_unique<ink_net>();
    loaded->net = cv::dnn::readNetFromONNX(onnx, size);
    *net = loaded.release();
  });
}

char *ink_net_forward(ink_net *net, const float *input, int side, const float **output, size_t *count) {
  return error_of([&] {
    const int shape[] = {1, 1, side, side};
    net->net.setInput(cv::Mat(4, shape, CV_32F, const_cast<float *>(input))); // copies it
    net->output = net->net.forward();
    CV_Assert(net->output.type() == CV_32F && net->output.isContinuous());
    *output = net->output.ptr<float>();
    *count = net->output.total();
  });
}

void ink_net_free(ink_net *net) { delete net; }
