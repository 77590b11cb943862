from web.builder.core import build_core
from web.builder.kernel import build_kernel
from web.builder.package import build_package
from web.builder.site import build_site
from web.builder.toolchain import install_toolchain

install_toolchain()
build_core()
build_kernel()
build_package()
build_site()
