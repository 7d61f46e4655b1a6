package record

const LargestRecording = largestRecording
